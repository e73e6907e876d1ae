import{b as jt}from"./with-rounds.js?{edition}";import{$a as H,A as ft,C as ut,Da as F,E as $t,F as pt,G as O,Ha as Dt,J as ht,Ka as Pt,La as Lt,M as gt,Ma as Bt,Na as Ft,Oa as G,Pa as Gt,Qa as W,U as L,Va as Wt,W as x,Wa as qt,X as yt,Xa as tt,Z as R,Za as Ht,_a as q,a,aa as vt,ab as Jt,b as C,ba as bt,bb as Ut,c as g,ca as kt,d as v,da as St,e as V,ea as _t,f as S,fa as Et,g as X,ha as Ot,ia as wt,j as ct,k as lt,ka as Mt,l as u,la as Tt,ma as xt,na as At,oa as Z,p as k,pa as Ct,qa as Rt,r as D,ra as B,s as mt,t as P,u as Y,va as It,wa as Nt,y as dt}from"./page.js?{edition}";function w({server:t,link:n="./",code:e,words:o=u("tv.join")}){return a`
    <div class="join-code">
      <${It} link=${Y(t,n)} />
      <p>
        <span class="quiet">${o}</span>
        <strong>${Y(t,"./").replace(/^http:\/\/|\/$/g,"")}</strong>
        <${Nt} server=${t} />
        <span class="code">${e}</span>
      </p>
    </div>
  `}function J({server:t,view:n}){let e=(n==null?void 0:n.status)==="open"?n:void 0;return a`
    <main class="gathering">
      <${x}><h1>${u("title")}</h1><//>
      <${w} server=${t} code=${e==null?void 0:e.code} link=${e&&P(e.code)} />
      ${e?a`<${le} view=${e} />`:a`<p class="gathered quiet">${u("tv.idle")}</p>`}
      <div class="how-to-play"><${F} /></div>
    </main>
  `}function le({view:t}){let n=t.seats.filter(({kind:e})=>e==="empty").length;return a`<section class="gathered">
    <h2 aria-live="polite">${u(n?"broadcast.room":"broadcast.ready",{count:n})}</h2>
    <ul>
      ${t.seats.map((e,o)=>a`<li key=${`${o} ${e.name}`} class=${e.kind}>
            <${O} of=${t} seat=${o} /><bdi>${k(e)}</bdi>
          </li>`)}
    </ul>
  </section>`}function zt({client:t,table:n,game:e}){var l,d,f;let{board:o,view:s,story:r}=n,i=(d=(l=Jt(t,n))==null?void 0:l.standings)!=null?d:[],c=(f=i[i.length-1])==null?void 0:f.percents,m=s.seats.map((p,$)=>{var M,T;let y=(M=p.out)!=null?M:p.lent?"lent":!s.online.includes($)&&"away",E=$===((T=e.decision)==null?void 0:T.seat);return a`<li
      class=${C({[`colour-${s.colours[$]}`]:!0,active:E,out:p.out})}
    >
      <div class="runner">
        <bdi>${k(p)}</bdi>
        ${$===r.leader&&a`<${St} name="crown" label=${u("broadcast.leads")} />`}
        <small>${y&&u(`players.${y}`)}</small>
        ${s.clocks&&!p.level&&a`<${kt} clocks=${s.clocks} seat=${$} now=${()=>t.now()} />`}
        <${me} size=${o.rucksack_size} items=${e.rucksacks[$]} />
        <b title=${u("study.chances")}>${c&&`${c[$]}%`}</b>
      </div>
      <${de} board=${o} team=${e.explorers[$]}
        ><${O} of=${s} seat=${$}
      /><//>
    </li>`});return a`<div class="race">
    <p aria-hidden="true"><span>${u("board.west")}</span><span>${u("board.east")}</span></p>
    <ul>
      ${m}
    </ul>
  </div>`}function me({size:t,items:{rope:n=0,fish:e=0}}){let o=Array.from({length:t},(s,r)=>{let i=r<n?"rope":r<n+e&&"fish";return a`<span>${i&&a`<${pt} name=${i} label=${u(`item.${i}`)} />`}</span>`});return a`<span class="kit">${o}</span>`}function de({board:t,team:n,children:e}){let o=Math.max(...Object.values(t.hexes).map(({x:c})=>c)),s=n.map(c=>t.hexes[c]).sort((c,m)=>c.x-m.x),r=s.filter(({kind:c})=>c==="camp").length,i=s.map(({kind:c,x:m},l)=>{let d=s.slice(0,l).filter($=>$.x===m).length,f=s.filter($=>$.x===m).length,p={"--along":m/o,"--aside":d-(f-1)/2};return a`<span key=${l} class=${c==="camp"?"arrived":""} style=${p}
      >${e}</span
    >`});return a`<div class="lane" role="img" aria-label=${u("players.home",{count:r})}>
    ${i}
  </div>`}function U({client:t,server:n,code:e,...o}){let s=ht(t,e,!0),r=s==null?void 0:s.view.game;return a`<div class="television">
    ${r?a`<${fe} ...${{client:t,server:n,table:s,game:r,...o}} />`:a`<${J} server=${n} view=${s==null?void 0:s.view} />`}
    ${r&&a`<${bt} table=${s} />`}
  </div>`}function fe({client:t,server:n,table:e,game:o,heading:s,join:r}){var h,b;let{board:i,view:c,steps:m,story:l}=e,{colours:d,result:f}=c;Bt(t,e),H(e);let p=Ut(t,e),[$,{past:y}]=[Ft(e),p],E=y?m.slice(y.step_count-1,y.step_count):e.latest,M=y?E:f||$||!l.deed?[]:[l.deed],{width:T,height:N}=R(i);return a`
    <main
      class="broadcast"
      style=${{"--shape":T/N}}
      data-revision=${c.revision}
      data-stakes=${(h=Pt(e))==null?void 0:h.goal}
    >
      <div class="pitch">
        <div class="board">
          <${B} ...${{board:i,colours:d,latest:E}} game=${(b=y==null?void 0:y.game)!=null?b:o}>
            <${Wt} ...${{board:i,colours:d}} steps=${M} />
            <${W} ...${{table:e,rewind:p}} />
          <//>
        </div>
        <${q} table=${e} />
      </div>
      <section class="desk">
        <${x} rules=${c.options.rules} tools=${a`<${$e} />`}
          >${s!=null?s:a`<${yt} table=${e} />`}<//
        >
        <h2 class="on-air" aria-live="polite"><${G} ...${{table:e,rewind:p}} /></h2>
        ${f?a`<div class="verdict">
                <p class="quiet">${vt(c)[1]}</p>
                <${_t} rows=${Et(c)} />
                <${Gt} ...${{table:e,rewind:p}} />
              </div>`:a`<${zt} ...${{client:t,table:e,game:o}} />`}
        <footer>
          ${!f&&a`<${ue} table=${e} game=${o} />`}
          ${r!=null?r:a`<${w}
              server=${n}
              link=${f?void 0:P(c.code,!0)}
              words=${f?void 0:u("broadcast.watch")}
            />`}
        </footer>
      </section>
      ${$&&(f==null?void 0:f.winner)!==void 0&&a`<${Ht} colour=${d[f.winner]} />`}
    </main>
  `}function ue({table:{view:t},game:{decision:n,turn:e,setup:o}}){var i;let s=(i=n==null?void 0:n.seat)!=null?i:e,r=o?void 0:s===e?(e+1)%t.seats.length:e;return a`<dl class="order-of-play">
    ${Object.entries({now:s,next:r}).map(([c,m])=>m!==void 0&&a`<div class=${c}>
          <dt>${u(`broadcast.${c}`)}</dt>
          <dd><${O} of=${t} seat=${m} /><bdi>${k(t.seats[m])}</bdi></dd>
        </div>`)}
    ${t.last_round&&a`<div class="last-round">
        <dt>${u("event.last_round")}</dt>
        <dd />
      </div>`}
  </dl>`}function $e(){let[[t],[,n]]=[g(tt),g({})];return v(()=>{let o=()=>n({});return t.addEventListener("statechange",o),()=>t.removeEventListener("statechange",o)},[]),t.state!=="running"&&D.sound!=="off"&&a`<${gt} glyph="silence" label=${u("broadcast.sound")} onClick=${tt} />`}var _=({kind:t="",children:n})=>a`<main class="studio studio-${t}"><${x} />${n}</main>`;function I(t){let[n,e]=g(0);return v(()=>{let o=setInterval(()=>e(s=>s+1),t*1e3);return()=>clearInterval(o)},[]),n}function A(t,n,e){let o=Math.max(Math.ceil(t.length/n),1),s=r=>Math.ceil(r*t.length/o);return t.slice(s(e%o),s(e%o+1))}var et=class{table=null;constructor(n,e,o){let s=r=>{var c;let i=this.table;r.type==="welcome"?this.link.askOnce({type:"watch",table:e}):r.type==="snapshot"?(this.table=ft(r,i),this.link.askOnce({type:"tune_in",table:e})):i&&(this.table=(c=ut(i,r))!=null?c:(this.link.restart(),i)),this.table!==i&&o()};this.link=new $t(n,s,()=>{})}};function Kt(t,n){let e=S(new Map).current,[,o]=g({});return v(()=>{for(let[s,r]of e)n.includes(s)||(r.link.close(),e.delete(s));for(let s of n)e.has(s)||e.set(s,new et(t,s,()=>o({})))},[n.join()]),v(()=>()=>e.forEach(({link:s})=>s.close()),[]),n.map(s=>{var r,i;return(i=(r=e.get(s))==null?void 0:r.table)!=null?i:null})}var pe=[.4,.45,.5,.55,.6,.65],he=1.15,[ge,ye]=[7e3,35];function Qt(t,{width:n,height:e},o){let s={x:0,y:0,width:n,height:e},r=pe.map(l=>{let d=Math.min(n*l,e*o),f=nt(t-1,{...s,x:d,width:n-d},o);return[...nt(1,{...s,width:d},o),...f]}),i=l=>l.reduce((d,f)=>d+f.width*f.height,0),c=nt(t,s,o),[m]=r.sort((l,d)=>i(d)-i(l));return t>2&&i(m)>i(c)*he?m:c}function nt(t,n,e){let o=l=>Math.min(n.width/l,n.height/Math.ceil(t/l)*e),s=Array.from({length:t},(l,d)=>d+1),[r]=s.sort((l,d)=>o(d)-o(l)||l-d),[i,c,m]=[o(r),o(r)/e,Math.ceil(t/r)];return Array.from({length:t},(l,d)=>{let f=Math.floor(d/r),p=Math.min(r,t-f*r);return{x:n.x+(n.width-p*i)/2+(d%r+.02/2)*i,y:n.y+(n.height-m*c)/2+(f+.02/2)*c,width:i*(1-.02),height:c*(1-.02)}})}function Vt(t,n,e){let[o]=Object.keys(t).sort((s,r)=>t[r]-t[s]);return n&&n.code in t&&t[o]-t[n.code]<=(e<n.since+ge?ye:0)?n:o===void 0?void 0:{code:o,since:e}}var ve=12,be=20,[Xt,ke]=[15,4.1],Se=500,_e=matchMedia("(prefers-reduced-motion: reduce)");function j({url:t,codes:n,title:e,children:o}){var N;let s=I(1),r=A(n,ve,Math.floor(s/be)),i=Kt(t,r).flatMap(h=>h!=null&&h.view.game?h:[]),c=S(null),[m,l]=g({width:0,height:0});V(()=>{var Q;let{clientWidth:h=0,clientHeight:b=0}=(Q=c.current)!=null?Q:{};(h!==m.width||b!==m.height)&&l({width:h,height:b})},[s]);let d=Date.now(),f=Object.fromEntries(i.map(h=>[h.view.code,Lt(h,d)])),p=S(void 0);p.current=Vt(f,p.current,d);let $=i.find(({view:h})=>{var b;return h.code===((b=p.current)==null?void 0:b.code)}),y=Math.max(...i.map(({board:h})=>1/Yt(h)),0)||1,E=X(()=>Qt(r.length,m,1/(y+ke/Xt)),[r.length,m,y]),M=$&&E[0].width>((N=E[1])==null?void 0:N.width)?r.indexOf($.view.code):0,T=h=>E[h===M?0:h===0?M:h];return a`
    <div class="wall" ref=${c}>
      ${r.map((h,b)=>{let ae={table:i.find(({view:ce})=>ce.code===h),title:e(h),box:T(b)};return a`<${Oe} key=${h} ...${ae} lit=${h===($==null?void 0:$.view.code)} />`})}
    </div>
    <footer class="strip">
      ${$?a`<${Ee} key=${$.view.code} table=${$} title=${e($.view.code)} />`:a`<div class="spoken-of" />`}
      ${o}
    </footer>
  `}function Ee({table:t,title:n}){return H(t),a`<div class="spoken-of">
    <b class="label">${n}</b><${G} table=${t} />
  </div>`}function Oe({table:t,title:n,box:e,lit:o}){let s=we(e),{x:r,y:i,width:c,height:m}=e,l={left:r,top:i,width:c,height:m,fontSize:c/Xt},d=Object.entries(l).map(([p,$])=>[p,`${$}px`]),f=X(()=>t&&a`<${Me} ...${{table:t,lit:o}} />`,[t,o,D.language]);return a`<section
    ref=${s}
    class=${C({tile:!0,lit:o,over:t==null?void 0:t.view.result})}
    style=${Object.fromEntries(d)}
    aria-label=${n}
  >
    <header>
      <b class="label">${n}</b>
      ${(t==null?void 0:t.view.last_round)&&!t.view.result&&a`<b class="caution">${u("event.last_round")}</b>`}
    </header>
    ${f}
  </section>`}function we(t){let[n,e]=[S(null),S(t)];return V(()=>{var c;let{x:o,y:s,width:r}=e.current;if(e.current=t,!r||_e.matches||o===t.x&&s===t.y&&r===t.width)return;let i=`translate(${o-t.x}px, ${s-t.y}px) scale(${r/t.width})`;(c=n.current)==null||c.animate({transform:[i,"none"]},{duration:Se,easing:"ease"})},[t]),n}function Me({table:t,lit:n}){let{board:e,view:o,latest:s}=t,{game:r,places:i,colours:c}=o;return r?a`
    <div class="board" style=${{"--shape":Yt(e)}}>
      <${B} ...${{board:e,game:r,colours:c,latest:s}}>
        ${n&&a`<${W} table=${t} />`}
      <//>
    </div>
    <ul class=${o.seats.length>2?"":"pair"}>
      ${o.seats.map((m,l)=>{var f;let d=i?i[l]===1:l===((f=r.decision)==null?void 0:f.seat);return a`<li class=${C({active:d,out:m.out})}>
          <${O} of=${o} seat=${l} /><bdi>${k(m)}</bdi>
          ${i?a`<b>${u(`place.${i[l]}`)}</b>`:a`<${Dt} board=${e} team=${r.explorers[l]} />`}
        </li>`})}
    </ul>
    <${q} table=${t} />
  `:null}var Yt=t=>R(t).width/R(t).height;var[Zt,Te,xe]=[12,40,6],[Ae,Ce]=[10,20],Re=8,te=8,Ie=1e4;function ot({client:t,server:n,code:e}){var l;let o=(l=L(t,e))==null?void 0:l.view,s=Ne(o);if(!o)return a`<${_} />`;let[r,i]=[mt(e),u("event.scan")],c=a`<${w} ...${{server:n,code:e,link:r,words:i}} />`,m={client:t,server:n,view:o,join:c};return o.status==="open"?a`<${De} ...${m} />`:s.length>0?a`<${Pe} ...${m} live=${s} />`:a`<${Le} ...${m} />`}function Ne(t){var m;let[n,e]=[S(new Map).current,g({})[1]],{tables:o=[]}=(m=t==null?void 0:t.played[t.played.length-1])!=null?m:{},s=Date.now();for(let l of o)t!=null&&t.pairings[l].over?n.get(l)===1/0&&n.set(l,s):n.set(l,1/0);let r=l=>{var d;return((d=n.get(l))!=null?d:-1/0)+Ie},i=o.filter(l=>s<r(l)&&!(t!=null&&t.pairings[l].deleted)),c=Math.min(...i.map(r));return v(()=>{let l=c<1/0?setTimeout(()=>e({}),c-s+50):void 0;return()=>clearTimeout(l)},[c]),i}function De({view:t,join:n}){let e=A(t.order,Te,I(te)),o=t.order.length>Ae;return a`<${_} kind="welcome check-in">
    <header>
      <h1><bdi>${t.name}</bdi></h1>
      <p class="quiet">${wt(t)}</p>
    </header>
    ${n}
    <div class="how">
      <h2>
        ${e.length>0?u("event.entrants",{count:t.order.length}):u("tv.nobody")}
      </h2>
      <ul class="checked-in ${o?"many":""}">
        ${e.map(s=>a`<li key=${s}><bdi>${k(t.entrants[s])}</bdi></li>`)}
      </ul>
      ${t.order.length<=Ce&&a`<${F} />`}
    </div>
  <//>`}function Pe({client:t,server:n,view:e,join:o,live:s}){let{tables:r,final:i}=e.played[e.played.length-1],c=i?u("event.final"):u("event.round_of",{round:e.played.length,total:e.rounds}),m=a`<div class="round-of">
    <bdi>${e.name}</bdi><b>${c}</b><${Rt} ...${{client:t,view:e}} />
  </div>`;if(s.length===1){let[f]=s;return a`<${U} key=${f} ...${{client:t,server:n,code:f,heading:m,join:o}} />`}let l=f=>u("event.table",{number:r.indexOf(f)+1}),d=e.played.length>1&&Mt(e)&&s.length<=Re;return a`<${_} kind="boards ${d?"with-leaders":""}">
    <h1 class="unseen">${e.name}</h1>
    <${j} url=${t.url} codes=${s} title=${l}>${m}${o}<//>
    ${d&&a`<aside><${Z} view=${e} numbers=${e.order.slice(0,Zt)} /></aside>`}
  <//>`}function Le({view:t,join:n}){let[e,o]=[I(te),t.status==="finished"],s=A(t.draft,xe,e),r=Tt(t).length>0?u("tv.final_next"):u("event.draft");return a`<${_} kind="interval">
    <header>
      <h1><bdi>${t.name}</bdi></h1>
      <p class="quiet">${Ot(t)}</p>
    </header>
    <section class="next">
      <h2>${o?xt(t):s.length>0?r:u("event.start.waiting")}</h2>
      ${o?t.played.length>0&&a`<${Ct} view=${t} />`:a`<${jt} view=${t} shown=${s} role=${{}} may=${()=>!1} />`}
      ${t.tie&&!o&&a`<p>${At(t)}</p>`}
    </section>
    <aside>
      <${Z} view=${t} numbers=${A(t.order,Zt,e)} />
      ${!o&&n}
    </aside>
  <//>`}var[at,st]=[60,3600],[ee,Be]=[12,at],[rt,z]=[3*st,12*st],ne=5*at,Fe=2*at,Ge=["nothing","old news","an idle event","a table left alone","bots' result","bots","one person's result","one person","an empty event","somebody gathering","an event with entrants","people's result","people gathering","a podium","people","an event filling","a moment of glory","an event under way","a new podium"],We=t=>Ge.indexOf(t);function oe({tables:t,events:n},e){let o=n.map(({code:m})=>m),s=t.filter(({event:m=""})=>!o.includes(m)),r=(m,l,...d)=>({programme:l,merits:[We(m),...d]}),i=[r("nothing",{tables:[]},1/0),...n.map(m=>{let{code:l,entrants:d,idle_seconds:f}=m,p=He(m,t,l===e.event);return r(p,{event:l,tables:[]},d,+(l===e.event),-f)}),...s.flatMap(m=>{let{code:l,status:d,idle_seconds:f}=m,p=e.tables.includes(l);if(d==="finished"&&!p)return[];let $=d==="open"?[l]:qe(s,m,e);return r(it(m),{tables:$},0,+p,-f)})],c=(m,l)=>{var d;return(d=m.map((f,p)=>f-l[p]).find(Boolean))!=null?d:0};return i.reduce((m,l)=>c(l.merits,m.merits)>0?l:m).programme}var se=(t,n)=>!!(n&&n.status!=="open")&&(t.idle_seconds>=ee||(n==null?void 0:n.status)==="finished");function qe(t,n,e){let o=it(n);if(n.result&&o!=="a moment of glory")return[n.code];function s(r){let[i,c]=[it(r),e.tables.includes(r.code)];return r.status!=="playing"?c&&i==="a moment of glory":n.result?c:i===o||c&&i!=="nothing"&&K(r)===K(n)}return t.filter(s).sort((r,i)=>r.number-i.number).map(({code:r})=>r)}var K=({seats:t})=>Math.min(t.filter(({kind:n})=>n==="person").length,2);function it(t){let{status:n,attended:e,result:o,idle_seconds:s}=t,r=(...c)=>c[K(t)];return n==="finished"?(o==null?void 0:o.reason)==="closed"||s>=z?"nothing":s>=rt?"old news":s<ee?"a moment of glory":r("bots' result","one person's result","people's result"):!e&&s>=Fe?"nothing":!(e||n==="playing"&&K(t)>1)||s>=ne?"a table left alone":n==="playing"?r("bots","one person","people"):r("bots","somebody gathering","people gathering")}function He({code:t,status:n,entrants:e,idle_seconds:o},s,r){if(n==="finished")return!r||o>=z?"nothing":o<Be?"a new podium":o<rt?"a podium":"old news";let i=o<st/2;if(n==="playing"){let c=s.filter(m=>m.event===t&&m.status==="playing");return i||c.some(m=>m.idle_seconds<ne)?"an event under way":o>=z?"nothing":o<rt?"an event with entrants":"an idle event"}return e>1&&i?"an event filling":e>0&&o<z?"an event with entrants":i?"an empty event":"an idle event"}var Je=4e3,Ue=50;function ie(t,n,e){let[o,s]=g(void 0),[r,i]=g(0),[c]=g({busy:!1,again:!1});v(()=>{let l=setTimeout(()=>i(d=>d+1),Je);return c.busy?c.again=!0:t.connected&&m(),()=>clearTimeout(l)},[n,r]);async function m(){Object.assign(c,{busy:!0,again:!1});let l=e&&await je(t,o==null?void 0:o.tables[0],e)||await ze(t);l&&JSON.stringify(l)!==JSON.stringify(o)&&s(l),c.busy=!1,c.again&&i(d=>d+1)}return o}async function je(t,n,e){let o=async i=>i?(await t.tables({codes:[i]})).tables[0]:void 0,s=await o(e);if(!s)return;let r=n!==e&&await o(n)||s;for(;;){let i=await o(r.rematch);if(!i||!se(r,i))return{tables:[r.code]};r=i}}async function ze(t){var i;let n=Ke(),e=await Promise.all([t.query({type:"list_tables",status:"open"}),t.query({type:"list_tables",status:"playing"}),t.query({type:"find_tables",codes:n.tables.slice(0,Ue)}),t.query({type:"list_events"}),...n.event?[t.query({type:"list_events",finished:!0})]:[]]);if(e.some(({type:c})=>c==="refused"))return;let o=re(e.flatMap(c=>c.type==="tables"?c.tables:[])),s=re(e.flatMap(c=>c.type==="events"?c.events:[])),r=oe({tables:o,events:s},n);return lt("tv",`${(i=r.event)!=null?i:""}:${r.tables}`),r}function Ke(){var e;let[t,n=""]=((e=ct("tv"))!=null?e:"").split(":");return{event:t||void 0,tables:n.split(",").filter(Boolean)}}var re=t=>[...new Map(t.map(n=>[n.code,n])).values()];function Qe({client:t,state:{server:n,lobbyEdition:e},pinned:o,event:s}){var i;dt(u("title")),qt(!0);let r=(i=L(t,s,0))==null?void 0:i.refused;return n?s&&!r?a`<${ot} key=${s} ...${{client:t,server:n}} code=${s} />`:a`<${Ve}
        key=${o}
        ...${{client:t,server:n,pinned:o}}
        edition=${e}
      />`:a`<${_}><h1>${u("title")}</h1><//>`}function Ve({client:t,server:n,pinned:e,edition:o}){let s=ie(t,o,e);if(!s)return a`<${_} />`;let{event:r,tables:i}=s;return r?a`<${ot} key=${r} ...${{client:t,server:n}} code=${r} />`:i.length===0?a`<div class="television"><${J} server=${n} /></div>`:i.length===1?a`<${U} key=${i[0]} ...${{client:t,server:n}} code=${i[0]} />`:a`<${_} kind="boards">
    <h1 class="unseen">${u("title")}</h1>
    <${j} url=${t.url} codes=${i} title=${String}><${w} server=${n} /><//>
  <//>`}export{Qe as Television};
