import{b as lt}from"./with-rounds.js?{edition}";import{G as H,H as q,I as k,Ja as it,Ma as rt,N as J,O as z,Pa as at,Qa as ct,R as O,Ra as mt,T as A,U as F,a as w,b as _,c as B,d as v,e as a,ea as V,f as C,ga as Y,h as T,ha as K,ia as Q,ja as X,ka as Z,la as tt,ma as et,na as nt,o as u,pa as ot,r as W,ra as st,s as y}from"./page.js?{edition}";function N({server:n,link:t="./",code:i,words:e=u("tv.join")}){return a`
    <div class="join-code">
      <${V} link=${k(n,t)} />
      <p>
        <span class="quiet">${e}</span>
        <strong>${k(n,"./").replace(/^http:\/\/|\/$/g,"")}</strong>
        <span class="code">${i}</span>
      </p>
    </div>
  `}var R=class{table=null;constructor(t,i,e){let o=s=>{var c;let r=this.table;s.type==="welcome"?this.link.askOnce({type:"watch",table:i}):s.type==="snapshot"?this.table=nt(s,r):r&&(this.table=(c=ot(r,s))!=null?c:(this.link.restart(),r)),this.table!==r&&e()};this.link=new mt(t,o,()=>{})}};function dt(n,t){let i=v(new Map).current,[,e]=w({});return _(()=>{for(let[o,s]of i)t.includes(o)||(s.link.close(),i.delete(o));for(let o of t)i.has(o)||i.set(o,new R(n,o,()=>e({})))},[t.join()]),_(()=>()=>i.forEach(({link:o})=>o.close()),[]),t.map(o=>{var s,r;return(r=(s=i.get(o))==null?void 0:s.table)!=null?r:null})}function ut(n,t,{width:i,height:e},o){let s={x:0,y:0,width:i,height:e};if(t<0||n<2)return b(n,s,o);let r=Math.min(i*.6,e*o),c=b(n-1,{...s,x:r,width:i-r},o);return c.splice(t,0,...b(1,{...s,width:r},o)),c}function b(n,t,i){let e=m=>Math.min(t.width/m,t.height/Math.ceil(n/m)*i),o=Array.from({length:n},(m,f)=>f+1),[s]=o.sort((m,f)=>e(f)-e(m)||m-f),[r,c,d]=[e(s),e(s)/i,Math.ceil(n/s)];return Array.from({length:n},(m,f)=>{let S=Math.floor(f/s),g=Math.min(s,n-S*s);return{x:t.x+(t.width-g*r)/2+(f%s+.03/2)*r,y:t.y+(t.height-d*c)/2+(S+.03/2)*c,width:r*(1-.03),height:c*(1-.03)}})}function ft({board:n,view:{game:t,seats:i,result:e},latest:o}){var m;if(!t||e)return;if((m=t.decision)!=null&&m.at||o.some(({kind:f})=>f==="divert"))return"bear";let s=Object.values(n.hexes).map(({x:f})=>f),[r,c]=[Math.min(...s),Math.max(...s)];return t.explorers.some((f,S)=>{let g=f.map(p=>n.hexes[p]).filter(({kind:p})=>p!=="camp");return!t.setup&&!i[S].out&&g.length===1&&g[0].x-r<=.3*(c-r)})?"near":void 0}function $t(n,t,i){let e=n.find(({view:o})=>o.code===(t==null?void 0:t.code));for(let o of["bear","near"]){if(e&&(t==null?void 0:t.why)===o&&ft(e)!==o&&i<t.until)return t;let s=[e,...n].find(r=>r&&ft(r)===o);if(s)return{code:s.view.code,why:o,until:i+8e3}}return null}var Nt=12,xt=20,[pt,Tt]=[19,4.9];function P(){let[n,t]=w(0);return _(()=>{let i=setInterval(()=>t(e=>e+1),1e3);return()=>clearInterval(i)},[]),n}function x(n,t,i){let e=Math.max(Math.ceil(n.length/t),1),[o,s]=[Math.ceil(n.length/e),Math.floor(i)%e];return n.slice(s*o,(s+1)*o)}function M({url:n,codes:t,title:i}){var p;let e=x(t,Nt,P()/xt),o=dt(n,e).flatMap(l=>l!=null&&l.view.game?l:[]),s=v(null),[r,c]=w({width:0,height:0});B(()=>{var h;let{clientWidth:l=0,clientHeight:$=0}=(h=s.current)!=null?h:{};(l!==r.width||$!==r.height)&&c({width:l,height:$})});let d=v(null),{code:m,why:f}=(p=d.current=$t(o,d.current,Date.now()))!=null?p:{},S=Math.max(...o.map(({board:l})=>A(l).height/A(l).width),0),g=ut(e.length,e.indexOf(m!=null?m:""),r,1/(S+Tt/pt));return a`<div class="wall" ref=${s}>
    ${o.map(l=>{let{code:$}=l.view,h={table:l,title:i($),box:g[e.indexOf($)]};return a`<${Mt} key=${$} ...${h} why=${$===m?f:void 0} />`})}
  </div>`}function Mt({table:{board:n,view:t,latest:i},title:e,box:o,why:s}){let{game:r,result:c,places:d,colours:m}=t;if(!r)return null;let f={left:o.x,top:o.y,width:o.width,fontSize:o.width/pt},S=Object.entries(f).map(([p,l])=>[p,`${l}px`]),g=c?st(t)[0]:s?u(`tv.${s}`):t.last_round&&u("event.last_round");return a`
    <section
      class=${C({tile:!0,large:s,over:c})}
      style=${Object.fromEntries(S)}
      aria-label=${e}
    >
      <header><b>${e}</b>${g&&a`<bdi>${g}</bdi>`}</header>
      <div class="board" style=${{"--shape":A(n).width/A(n).height}}>
        <${F} ...${{board:n,game:r,colours:m,latest:i}} />
      </div>
      <ul>
        ${t.seats.map((p,l)=>{var $,h;return a`<li
              class=${C({active:l===((h=($=r.decision)==null?void 0:$.seat)!=null?h:c==null?void 0:c.winner),out:p.out})}
            >
              <${T} of=${t} seat=${l} /><bdi>${y(p)}</bdi>
              ${d?a`<b>${u(`place.${d[l]}`)}</b>`:a`<${it} board=${n} team=${r.explorers[l]} />`}
            </li>`})}
      </ul>
    </section>
  `}var[ht,Dt,Ct]=[16,60,9],kt=8,Rt=6;function St({client:n,server:t,code:i}){var l,$;let{view:e,refused:o}=(l=z(n,i))!=null?l:{},[s,r]=[P(),v(-1/0)];if(!e){let h=o?W(o):u("link.connecting");return a`<main class="poster">
      <${O} />
      <h1>${u("title")}</h1>
      <p>${h}</p>
    </main>`}Q(e).length>0&&(r.current=s);let c=s/kt,d=a`<${N}
    ...${{server:t,code:i}}
    link=${H(i)}
    words=${u("event.scan")}
  />`;if(e.status==="open")return a`<${bt} ...${{view:e,join:d,turn:c}} />`;let m=s-r.current<Rt,{tables:f=[]}=($=e.played[e.played.length-1])!=null?$:{},S=h=>u("event.table",{number:f.indexOf(h)+1}),g=x(e.draft,Ct,c),p=m?a`<${M} url=${n.url} codes=${f} title=${S} />`:e.status==="finished"?a`<div class="interval">
          <h2>${X(e)}</h2>
          ${f.length>0&&a`<${tt} view=${e} />`}
        </div>`:a`<div class="interval">
          <h2>${u("event.draft")}</h2>
          <${lt} view=${e} shown=${g} role=${{}} may=${()=>!1} />
        </div>`;return a`
    <main class="studio">
      ${p}
      <aside class="card">
        <${O}
          ><h1><bdi>${e.name}</bdi></h1><//
        >
        <header>
          <h2>${Y(e)}</h2>
          <${et} ...${{client:n,view:e}} />
        </header>
        <div class="rows">
          <${Z} view=${e} numbers=${x(e.order,ht,c)} />
        </div>
        ${e.status!=="finished"&&d}
      </aside>
    </main>
  `}function bt({view:n,join:t,turn:i}){return a`<main class="poster check-in">
    <${O} />
    <h1><bdi>${n.name}</bdi></h1>
    ${t}
    <div>
      <p class="quiet">${K(n)} · ${u("event.entrants",{count:n.order.length})}</p>
      <ul class=${n.order.length>ht?"many":""}>
        ${x(n.order,Dt,i).map(e=>a`<li key=${e}><bdi>${y(n.entrants[e])}</bdi></li>`)}
      </ul>
    </div>
  </main>`}function L({status:n,attended:t,idle_seconds:i}){if(n==="finished")return 0;let e=+(n==="playing");return t?i<300?4+e:3:i<120?1+e:0}function gt(n,t,i){var s;if(t!=null&&t.result&&i<15)return t.code;let e=r=>L(r)+([t==null?void 0:t.code,t==null?void 0:t.rematch].includes(r.code)?.5:0),[o]=n.filter(L).sort((r,c)=>e(c)-e(r)||r.idle_seconds-c.idle_seconds);return(s=o==null?void 0:o.code)!=null?s:t!=null&&t.result?t.code:null}function Et(n,t){let i=t.filter(({result:o,idle_seconds:s})=>o&&s<15),e=[...n.filter(L),...i].sort((o,s)=>o.number-s.number);return[...new Set(e.map(({code:o})=>o))]}function vt(n,t,i){var c;let e=n.filter(({idle_seconds:d})=>d<7200),o=({code:d,status:m})=>2*+(m==="playing")+ +(d===t),[s]=e.sort((d,m)=>o(m)-o(d)||d.idle_seconds-m.idle_seconds),r=i.some(d=>d.attended&&d.idle_seconds<300);return(c=s==null?void 0:s.code)!=null?c:r?void 0:t}var Pt=5e3;function Lt({client:n,state:{server:t,lobbyEdition:i},pinned:e,event:o}){J(u("title"));let[s,r]=w({code:e,games:[]}),[c,d]=w(0),m=v({code:"",since:0});async function f(){let{code:l,games:$}=s,h=(await n.tables({codes:l?[l,...$]:$})).tables,E=h.find(At=>At.code===l);if((E==null?void 0:E.code)===e&&!E.result)return s;E!=null&&E.result&&m.current.code!==l&&(m.current={code:E.code,since:Date.now()});let[Ot,G,I]=await Promise.all([n.tables({status:"open"}),n.tables({status:"playing"}),n.query({type:"list_events"})]),U=[...Ot.tables,...G.tables],_t=gt(U,E,(Date.now()-m.current.since)/1e3),yt=Et(G.tables,h),j=vt(I.type==="events"?I.events:[],s.event,U);return j?{event:j,games:[]}:{code:_t,games:yt}}_(()=>{if(o)return;let l=!0;n.connected&&f().then(h=>l&&r(h));let $=setTimeout(()=>d(c+1),Pt);return()=>(l=!1,clearTimeout($))},[i,c]);let{code:S,games:g}=s,p=o!=null?o:s.event;return t?p?a`<${St} key=${p} ...${{client:n,server:t}} code=${p} />`:g.length>1?a`<main class="studio">
      <${M} url=${n.url} codes=${g} title=${String} />
      <aside class="card plain-evening">
        <${O}><h1>${u("title")}</h1><//>
        <${N} server=${t} />
      </aside>
    </main>`:S?a`<${Gt} key=${S} ...${{client:n,server:t,code:S}} />`:a`<${D} server=${t} />`:a`<${D} server=${t} />`}function Gt({client:n,server:t,code:i}){let e=at(n,i,!0);if(!(e!=null&&e.view.game)){if(e!=null&&e.view.result)return a`<${D} server=${t} />`;let r=e==null?void 0:e.view.seats.map((c,d)=>a`<li class=${c.kind}>
          <${T} of=${e.view} seat=${d} /><bdi
            >${y(c)||u("seating.empty")}</bdi
          >
        </li>`);return a`<${D} ...${{server:t,code:i}}
      ><ul>
        ${r}
      </ul><//
    >`}let o=()=>a`<${O}><${ct} table=${e} /><//>`,s=a`<${wt}
    server=${t}
    code=${e.view.result?void 0:i}
  />`;return a`<div class="television">
    <${rt} ...${{client:n,table:e,top:o,aside:s}} game=${e.view.game} watching />
  </div>`}function D({server:n,code:t,children:i}){return a`
    <main class="poster">
      <${O} />
      <h1>${u("title")}</h1>
      ${n&&a`<${wt} ...${{server:n,code:t}} />`}
      ${i!=null?i:a`<p class="quiet">${u("tv.idle")}</p>`}
    </main>
  `}var wt=({server:n,code:t})=>a`<${N} ...${{server:n,code:t}} link=${t&&q(t)} />`;export{Lt as Television};
