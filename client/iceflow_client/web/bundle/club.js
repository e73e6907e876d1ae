import{a as tt,b as Mt}from"./with-rounds.js?{edition}";import{B as mt,D as R,E as D,F as K,H as pt,I as T,Ia as X,Ja as gt,Ka as yt,La as vt,Ma as kt,Oa as _t,Pa as wt,Qa as xt,Ra as St,Rb as It,Sa as Ct,d as e,db as Pt,e as st,eb as Lt,ec as Nt,f as v,fa as C,fc as w,g as at,ga as q,gc as jt,hb as Ot,hc as Qt,i as rt,ia as P,ib as H,ic as qt,ja as ut,jb as I,ka as dt,kb as N,la as U,lb as V,m as it,ma as F,mb as M,na as S,nb as A,o as lt,oa as z,ob as Tt,pb as At,q as J,r as ct,ta as Y,tb as Et,u as t,ua as ft,va as bt,w as E,x as j,xa as ht,y as $t,yb as Z}from"./page.js?{edition}";var Xt=["name","opponent","month","board"],Zt=["Walrus","Narwhal","Puffin","Beluga"],te=i=>Object.fromEntries([...i.map(o=>[I({name:o,level:o}),o]),...Zt.map(o=>[E("bot",o),o])]);function ee({client:i,route:o}){var h,g;let s=Object.fromEntries(Xt.map(m=>[m,o.get(m)||void 0])),r=o.has("everything"),p=s.name||s.opponent?te((g=(h=i.state.server)==null?void 0:h.levels)!=null?g:[]):void 0,a={...s,everything:r,bot_names:p},{first:n,games:u,more:d}=q(i,{type:"list_games",...a}),$=C(i,{type:"list_players"});function f(m,_){let k=new URLSearchParams(o);_?k.set(m,_):k.delete(m),pt(`?${k}`)}let l=m=>{var _;return e`<label class="field"
      >${t(`club.${m==="name"?"player":m}`)}<input
        list="players"
        maxlength="24"
        placeholder=${t("club.anybody")}
        value=${(_=s[m])!=null?_:""}
        onInput=${S(k=>f(m,k))}
    /></label>`},b=(m,_=[],k)=>{var O;return e`<label class="field"
      >${t(`club.${m}`)}<select
        value=${(O=s[m])!=null?O:""}
        onChange=${S(L=>f(m,L))}
      >
        <option value="">${t("club.any")}</option>
        ${_.map(L=>e`<option value=${L}>${k(L)}</option>`)}
      </select></label
    >`};return e`
    <${w} title=${t("lobby.history")}>
      <${qt} client=${i} title=${t("event.past")} finished most=${3} />
      <section class="card filters" role="search">
        ${l("name")}${l("opponent")}
        ${b("month",n==null?void 0:n.months,m=>H(`${m}-15T12:00`,{year:"numeric",month:"long"}))}
        ${b("board",n==null?void 0:n.boards,m=>E("board.name",m))}
        <label class="tick">
          <input
            type="checkbox"
            checked=${r}
            onChange=${()=>f("everything",r?"":"1")}
          />${t("club.everything")}
        </label>
        <datalist id="players">
          ${($==null?void 0:$.type)==="players"&&$.players.map(m=>e`<option value=${I(m)} />`)}
        </datalist>
      </section>
      <section class="card">
        <p class="unseen" role="status">${n&&t("club.found",{count:u.length})}</p>
        ${n&&e`<${M} ...${{games:u,more:d}} />`}
      </section>
    <//>
  `}function oe({client:i}){let o=C(i,{type:"list_players"}),s=(o==null?void 0:o.type)==="players"?o.players.filter(({banned:n})=>!n):[],r=s.filter(({games:n,level:u})=>n>0||u),c=r.filter(({level:n})=>!n),p=s.filter(n=>!r.includes(n)),a=r.map(n=>{var u;return e`
      <tr
        class=${st({yardstick:n.level,own:n.number===((u=i.identity.me)==null?void 0:u.number)})}
      >
        <td>${c.indexOf(n)+1||""}</td>
        <th scope="row"><${N} player=${n} /></th>
        <td><${V} player=${n} /></td>
        <td>${n.games}</td>
      </tr>
    `});return e`
    <${w} title=${t("lobby.ratings")}>
      <section class="card">
        <table class="leaderboard">
          <thead>
            <tr>
              ${["rank","player","rating","games"].map(n=>e`<th scope="col">${t(`club.${n}`)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${a}
          </tbody>
        </table>
        <p class="quiet">${t("club.how")}</p>
      </section>
      ${p.length>0&&e`<section class="card">
          <h2>${t("club.unranked")}</h2>
          <p class="actions">${p.map(n=>e`<${N} player=${n} />`)}</p>
        </section>`}
    <//>
  `}var[G,Q,Bt,et,ot]=[300,90,32,8,16];function ne({client:i,number:o}){let s=i.identity.state.players.find(d=>d.number===o),r=C(i,{type:"show_player",player:o},s==null?void 0:s.name),{first:c,games:p,more:a}=q(i,{type:"list_games",player:o},s==null?void 0:s.name);if((r==null?void 0:r.type)!=="profile"){let d=(r==null?void 0:r.type)==="refused"?j(r):t("link.connecting");return e`<${w} title=${t("club.player")}><p class="card">${d}</p><//>`}let{player:n,ratings:u}=r;return e`
    <${w} title=${I(n)}>
      <section class="card">
        <p class="standing">
          ${n.games>0&&e`<${V} player=${n} />`}
          <span class="quiet"
            >${t(n.games>0?"club.rated_games":"club.no_rating",{count:n.games})}</span
          >
        </p>
        ${u.length>0&&e`<${se} ratings=${u} />`}
      </section>
      ${r.rivals.length>0&&e`<${ae} ...${r} />`}
      ${s&&!s.banned&&e`<${Nt} ...${{client:i,own:s}} />`}
      <section class="card">
        <h2>${t("club.games")}</h2>
        ${c&&e`<${M} ...${{games:p,more:a}} />`}
      </section>
    <//>
  `}function se({ratings:i}){let o=i.map(({rating:$})=>$),[s,r]=[Math.floor(Math.min(...o)/50-.1)*50,Math.ceil(Math.max(...o)/50+.1)*50],c=i.length-1,p=$=>c?$/c*G:G/2,a=$=>(r-$)/(r-s)*Q,[n,u]=[H(i[0].time),H(i[c].time)],d=t("club.chart",{from:n,to:u,first:o[0],last:o[c],best:Math.max(...o)});return e`
    <svg
      class="chart ratings"
      viewBox="${-Bt} ${-et} ${G+Bt+et} ${Q+et+ot}"
      role="img"
      aria-label=${d}
    >
      ${[s,(s+r)/2,r].map($=>e`<path class="level" d="M0 ${a($)}H${G}" /><text x="-6" y=${a($)+3}>${$}</text>`)}
      <polyline points=${o.map(($,f)=>`${p(f)},${a($)}`).join(" ")} />
      <circle cx=${p(c)} cy=${a(o[c])} r="3" />
      <text class="first" y=${Q+ot-3}>${n}</text>
      <text x=${G} y=${Q+ot-3}>${u}</text>
    </svg>
  `}function ae({player:i,rivals:o}){let s=r=>`?history&${new URLSearchParams({name:I(i),opponent:r})}`;return e`
    <section class="card">
      <table>
        <thead>
          <tr>
            ${["opponent","ahead","behind","tied","games"].map(r=>e`<th scope="col">${t(`club.${r}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${o.map(({rival:r,ahead:c,behind:p,tied:a})=>e`
              <tr>
                <th scope="row"><${N} player=${r} /></th>
                <td>${c}</td>
                <td>${p}</td>
                <td>${a}</td>
                <td>
                  <a class="player-link" href=${s(I(r))} onClick=${T}
                    >${c+p+a}</a
                  >
                </td>
              </tr>
            `)}
        </tbody>
      </table>
    </section>
  `}function Rt({jobs:i=[]}){return e`<div class="jobs" role="status">
    ${i.map(({kind:o,stage:s,done:r=0,total:c,problem:p})=>e`<label class="card">
          <span
            ><b>${t(`job.${o}`)}</b> ${t(`job.${s}`)} ${c&&`${r} / ${c}`}</span
          >
          ${c?e`<progress value=${r} max=${c} />`:e`<progress />`}
          ${p&&e`<span class="caution">${t("job.problem",{problem:p})}</span>`}
        </label>`)}
  </div>`}var re=60;function Dt({client:i,order:o,edition:s,barred:r=[]}){let[[c,p],[a,n]]=[v(""),v(0)],u=C(i,{type:"list_players"},s),d=((u==null?void 0:u.type)==="players"?u.players:[]).filter(({level:l})=>!l).sort((l,b)=>b.number-l.number),$=d.filter(({name:l})=>l.toLowerCase().includes(c.trim().toLowerCase())),f=d.find(l=>l.number===a);return e`
    <label class="field"
      >${t("host.find",{count:d.length})}<input
        value=${c}
        onInput=${S(p)}
    /></label>
    <ul class="seats">
      ${$.slice(0,re).map(l=>e`<li key=${l.number}>
            <span class="name"
              ><${N}
                player=${l}
              />${l.banned&&e`<small class="away">${t("host.banned")}</small>`}</span
            >
            <button
              aria-label=${t("host.manage.named",{name:l.name})}
              onClick=${()=>n(l.number)}
            >
              ${t("host.manage")}
            </button>
          </li>`)}
      ${r.map(l=>e`<li key=${l}>
            <span class="name quiet">${t("host.barred",{player:l})}</span>
            ${A("host.unban",()=>o({type:"ban",player:l,banned:!1}))}
          </li>`)}
    </ul>
    ${f&&e`<${U} title=${f.name} onClose=${()=>n(0)}><${ie} ...${{order:o,player:f,people:d}} /><//>`}
  `}function ie({order:i,player:{number:o,name:s,banned:r,has_pin:c},people:p}){let[a,n]=v(""),u=p.filter(({number:l})=>l!==o).sort((l,b)=>l.name.localeCompare(b.name)),d=u.find(({number:l})=>`${l}`===a),$=(l,b)=>e`<${P}
      key=${l+a}
      label=${t(`host.${l}`)}
      question=${t(l==="erase"&&r?"host.expel.sure":`host.${l}.sure`,{name:s,heir:d==null?void 0:d.name})}
      onConfirm=${()=>i({type:l,player:o,...b})}
    />`,f=async()=>await i({type:"ban",player:o})&&i({type:"erase",player:o});return e`
    <${Y}
      label=${t("host.name")}
      name=${s}
      action=${t("menu.rename")}
      onName=${l=>i({type:"rename_player",player:o,name:l})}
    />
    <label class="field"
      >${t("host.same_as")}<select value=${a} onChange=${S(n)}>
        <option value="">${t("host.nobody")}</option>
        ${u.map(l=>e`<option value=${l.number}>${l.name}</option>`)}
      </select></label
    >
    <div class="actions">
      ${d&&$("merge",{into:d.number})}
      ${r?A("host.unban",()=>i({type:"ban",player:o,banned:!1})):$("ban")}
      ${c&&$("set_pin")} ${$("erase")}
      ${!r&&e`<${P} label=${t("host.expel")} question=${t("host.expel.sure",{name:s})} onConfirm=${f} />`}
    </div>
  `}async function Ft(i){let o=await i.asHost({type:"prepare_backup"});if(o.type!=="backup_link")return!1;let s={href:o.link,download:"iceflow-backup.zip"};return Object.assign(document.createElement("a"),s).click(),!0}function Ht({client:i,order:o,server:s,overview:r}){let[[c,p],[a,n]]=[v(s.name),v("")],[u]=v(s.offers),[d,$]=v(!1);async function f(h){$(!1);let g=await o({type:"configure",...h});return $(g),g}async function l(h){await f({password:h})&&(ct("password",h),n(""))}function b({name:h,values:g}){var _;let m=JSON.stringify((_=s.offers.find(k=>k.name===h))==null?void 0:_.values[0]);return e`<${z}
      legend=${E("new",h)}
      options=${g.map(k=>[k,e`<bdi>${Et(h,k)}</bdi>`])}
      value=${g.find(k=>JSON.stringify(k)===m)}
      onPick=${k=>f({usual:{[h]:k}})}
    />`}return e`
    <${F} class="with-button" onSend=${()=>f({name:c})}>
      <label class="field"
        >${t("host.server_name")}<input maxlength="60" value=${c} onInput=${S(p)}
      /></label>
      <button disabled=${c===s.name}>${t("menu.rename")}</button>
    <//>
    <${F} class="with-button" onSend=${()=>l(a)}>
      <label class="field"
        >${t(r.has_password?"host.new_password":"host.password")}<input
          maxlength="200"
          autocomplete="off"
          autocapitalize="off"
          value=${a}
          onInput=${S(n)}
      /></label>
      <button disabled=${!a.trim()}>${t("common.save")}</button>
    <//>
    <div class="actions">
      ${r.has_password&&Tt("host.unlock",()=>l(""))}
      <span class="quiet" role="status">${d&&t("host.saved")}</span>
    </div>
    <${Ot} client=${i} />
    <h2>${t("host.usual")}</h2>
    ${u.map(b)}
  `}function Gt({client:i,overview:o}){let{disk_bytes:s,free_bytes:r,tables:c,copied_steps:p,abandoned:a}=o,[n,u]=v(!1),d=(l,b=0)=>l.toLocaleString(mt.language,{maximumFractionDigits:b}),$=Object.entries({copied_steps:p,abandoned:a}).map(([l,{used:b,cap:h}])=>e`<label class="field"
        >${t(`host.${l}`,{used:d(b),cap:d(h)})}<meter
          value=${b}
          max=${h}
      /></label>`),f=async()=>u(!await Ft(i));return e`
    <h2>${t("host.storage")}</h2>
    <p>
      ${t("host.disk",{tables:d(c),used:d(s/1e6,1),free:d(r/1e9,1)})}
    </p>
    ${$}
    <div class="actions">${A("host.backup",f)}</div>
    <p class=${n?"caution":"quiet"} role="status">
      ${t(n?"host.backup.failed":"host.backup.how")}
    </p>
  `}var le=["","people","bots","import","abandoned"],Wt=200;function Jt({client:i,order:o,edition:s}){let[r,c]=v(""),[p,a]=v([]),n={token:J("host"),kind:r||void 0},{first:u,games:d,more:$}=q(i,{type:"list_all_tables",...n},s),f=d.map(({code:m})=>m),l=f.filter(m=>p.includes(m));async function b(){for(let m=0;m<l.length;m+=Wt)await o({type:"delete_tables",codes:l.slice(m,m+Wt)})}let h=({code:m})=>e`<label class="tick"
      ><input
        type="checkbox"
        aria-label=${t("seating.heading",{code:m})}
        checked=${l.includes(m)}
        onChange=${()=>a(l.includes(m)?l.filter(_=>_!==m):[...l,m])}
    /></label>`,g=l.length;return e`
    <${z}
      legend=${t("host.show")}
      options=${le.map(m=>[m,t(m?`club.kind.${m}`:"club.any")])}
      value=${r}
      onPick=${c}
    />
    <div class="actions">
      ${g<f.length?A("host.tick_all",()=>a(f)):g>0&&A("host.tick_none",()=>a([]))}
      ${g>0&&e`<${P} key=${g} label=${t("host.delete",{count:g})} question=${t("host.delete.sure",{count:g})} onConfirm=${b} />`}
    </div>
    ${u&&e`<${M} ...${{games:d,more:$}} before=${h} />`}
  `}var[ce,Kt]=[2500,500];function $e({client:i,state:{server:o}}){let[[s,r],[c,p]]=[v(""),v(0)],a=me(i,c);if((a==null?void 0:a.type)!=="overview"||!o){let $=(a==null?void 0:a.type)==="refused"?`${j(a)} ${t("host.link")}`:t("link.connecting");return e`<${w} title=${t("lobby.host")}><p class="card">${$}</p><//>`}let n={client:i,edition:c,async order($){let f=()=>p(h=>h+1),l=setTimeout(f,Kt),{type:b}=await i.asHost($);return clearTimeout(l),f(),b!=="refused"}},u={visitors:e`<${pe} ...${a} />`,tables:e`<${Jt} ...${n} />`,players:e`<${Dt} ...${n} barred=${a.barred} />`,server:e`<${Ht} ...${{...n,server:o,overview:a}} /><${Gt}
        ...${{client:i,overview:a}}
      />`},d=Object.fromEntries(Object.entries(u).map(([$,f])=>[$,{title:t(`host.${$}`),content:$===(s||"visitors")&&f}]));return e`
    <${w} title=${t("lobby.host")}>
      ${a.copy_problem&&e`<p class="card caution" role="alert">
          ${t("host.copy_problem",{problem:a.copy_problem})}
        </p>`}
      <${Rt} jobs=${a.jobs} />
      <${It} ...${{panels:d,picked:s,onPick:r}} />
    <//>
  `}function me(i,o){var p;let[s,r]=v(0),c=C(i,{type:"oversee",token:(p=J("host"))!=null?p:""},`${o} ${s}`);return at(()=>{if((c==null?void 0:c.type)!=="overview")return;let a=setTimeout(()=>r(s+1),c.jobs?Kt:ce);return()=>clearTimeout(a)},[c]),c}function pe({visitors:i}){return e`
    <table>
      <thead>
        <tr>
          ${["who","address","where"].map(o=>e`<th scope="col">${t(`host.${o}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${i.map(({name:o,address:s,table:r,connections:c})=>e`
            <tr>
              <th scope="row">
                <bdi>${o!=null?o:t("host.guest")}</bdi>${c>1&&` ×${c}`}
              </th>
              <td><bdi>${s}</bdi></td>
              <td>
                ${r?e`<a class="code player-link" href=${D(r,!0)} onClick=${T}>${r}</a>`:t("host.no_table")}
              </td>
            </tr>
          `)}
      </tbody>
    </table>
  `}var ue=600,de=["in","resting"];function Ut({server:i,view:o,may:s,act:r}){let{code:c,rounds:p,final:a,played:n,status:u,draft:d}=o,$=n.length+1,f=u!=="finished"&&!s("end_table"),l=(y,x,nt)=>e`<button onClick=${()=>r(x,nt)}>${y}</button>`,b=(y,x)=>s(x)&&e`<${P}
      label=${t(y)}
      question=${t(`${y}.sure`)}
      onConfirm=${()=>r(x)}
    />`,h=rt(-1/0),g=(y,x)=>e`<button onClick=${({timeStamp:Yt,detail:Vt})=>{Vt>0&&(h.current=Yt),r("replan",{rounds:p,final:a,...x})}}>${t(y)}</button>`,m=y=>{y.detail&&y.timeStamp-h.current<ue&&y.stopPropagation()},[_,k]=v(o.name),[O,L]=v("");async function W(){let y=lt();(await r("share_event",{link:y})).type==="accepted"&&L(y)}let B=s("replan")&&e`<div class="actions">
      ${g("event.add_round",{rounds:p+1})}
      ${p>Math.max(n.length,1)&&g("event.drop_round",{rounds:p-1})}
      ${g(a?"event.drop_final":"event.add_final",{final:!a})}
    </div>`;return e`
    <section class="card" onClickCapture=${m}>
      <h2>${t("event.organiser")}</h2>
      ${f&&e`<button
          class="primary"
          disabled=${!s("start_round")}
          onClick=${()=>r("start_round",{round:$})}
        >
          ${$>p?t("event.start.final"):t("event.start",{round:$})}
        </button>`}
      ${f&&d.length===0&&e`<p class="quiet">${t("event.start.waiting")}</p>`}
      ${n.length>0&&B}
      <details>
        <summary>${t("event.more")}</summary>
        <div class="stack">
          ${n.length===0&&B}
          ${s("enter_bot")&&e`<div class="actions" role="group" aria-label=${t("event.add_bot")}>
              <span>${t("event.add_bot")}</span>
              ${i.levels.map(y=>l(E("level",y),"enter_bot",{level:y}))}
            </div>`}
          <${F} class="with-button" onSend=${()=>r("rename_event",{name:_})}>
            <label class="field"
              >${t("event.new.name")}<input value=${_} onInput=${S(k)} maxlength="60"
            /></label>
            <button disabled=${!_.trim()}>${t("menu.rename")}</button>
          <//>
          <div class="actions">
            ${n.length>0&&b("event.finish","finish_event")}${b("event.delete","delete_event")}
          </div>
          ${O?e`<${Lt}
                    label=${t("event.private_link")}
                    link=${K(i,`${R(c)}#organiser=${O}`)}
                  />
                  <p class="quiet">${t("event.share.about")}</p>`:e`<button onClick=${W}>${t("event.share")}</button>`}
        </div>
      </details>
    </section>
  `}function zt({view:i,act:o,entrant:s}){let[r,c]=v(!1),{presence:p="in"}=i.entrants[s],a=$t(i.entrants[s]),n=u=>()=>(c(!1),o("set_presence",{entrant:s,presence:u}));return e`
    <${dt} glyph="menu" label=${t("event.set",{name:a})} onClick=${()=>c(!0)} />
    ${r&&e`<${U} title=${a} onClose=${()=>c(!1)}>
        <div class="actions">
          ${de.map(u=>u!==p&&e`<button onClick=${n(u)}>${t(`event.set.${u}`)}</button>`)}
          ${p!=="left"&&e`<${P} label=${t("event.set.left")} question=${t("event.be.left.sure")} onConfirm=${n("left")} />`}
        </div>
        <p class="quiet">${t("event.set.about")}</p>
      <//>`}
  `}var fe=20;function be({client:i,state:{server:o},code:s}){var L,W,B;let[r,c]=v(!1),p=(W=(L=i.events.followed[s])==null?void 0:L.role.may)==null?void 0:W.includes("delete_event"),{view:a,role:n,refused:u}=(B=ft(i,s,r||p?1/0:fe))!=null?B:{};if(!a||!n||!o)return e`<${w} title=${t("lobby.events")}>
      <section class="card">
        <p>${u?j(u):t("link.connecting")}</p>
        ${u&&e`<a class="button" href="./" onClick=${T}>${t("ending.lobby")}</a>`}
      </section>
    <//>`;let d=y=>{var x;return!!((x=n.may)!=null&&x.includes(y))},$={client:i,server:o,view:a,role:n,may:d,act:bt(i,s)},{played:f,draft:l,status:b}=a,[h,g]=[b==="finished",f.length-1],m=y=>e`<${zt} ...${{...$,entrant:y}} />`,_=f.map((y,x)=>x).filter(y=>h||l.length>0||y<g),k=e`<section class="card">
    ${!h&&e`<${Pt} label=${t("event.invite")} link=${K(o,R(s))} />`}
    <div class="actions">
      <a class="button" href="${R(s)}&tv" target="_blank"
        ><${ut} name="screen" />${t("lobby.tv")}</a
      >
      ${f.length>0&&e`<${Z} href="events/${s}/standings.csv" name="iceflow-${s}.csv" label=${t("event.csv")} /><${Z} href="events/${s}/standings.json" name="iceflow-${s}.json" label=${t("event.json")} />`}
    </div>
  </section>`,O=b==="open"&&d("replan");return e`
    <${w} title=${a.name}>
      <section class="card event">
        <header>
          <h2>${gt(a)}</h2>
          <${Ct} ...${{client:i,view:a}} />
        </header>
        ${h?f.length>0&&e`<${St} view=${a} />`:e`<p class="quiet">${yt(a)}</p>`}
        <${he} ...${$} />
      </section>
      ${d("delete_event")&&e`<${Ut} ...${$} />`} ${O&&k}
      ${a.order.length>0&&e`<section class="card">
          ${f.length>0&&e`<h2>${t("event.standings")}</h2>`}
          <${xt} view=${a} own=${n.entrant} tool=${d("arrange")&&m} />
          ${!!a.unlisted&&e`<button class="plain" onClick=${()=>c(!0)}>${t("event.show_all",{count:vt(a)})}</button>`}
          ${f.length>0&&e`<p class="quiet">${t("event.how")} ${a.final&&t("event.how.final")}</p>`}
        </section>`}
      ${l.flat().length>0&&(f.length>0||d("swap_seats"))&&e`<section class="card">
          <h2>${t("event.draft")}</h2>
          <${Mt} ...${$} />
        </section>`}
      ${f.length>0&&e`<section class="card">
          ${!_.includes(g)&&e`<h2>${X(a,g)}</h2>
              <${tt} ...${$} index=${g} />`}
          ${_.reverse().map(y=>e`<details key=${y}>
                <summary>${X(a,y)}</summary>
                <${tt} ...${{...$,index:y}} />
              </details>`)}
        </section>`}
      ${!O&&k}
      ${!h&&!d("delete_event")&&e`<details class="card">
          <summary>${t("event.not_organiser")}</summary>
          <p>${t("event.not_organiser.about")}</p>
        </details>`}
    <//>
  `}function he({client:i,view:o,role:s,may:r,act:c}){var g;let{entrant:p,table:a}=s,[n,{me:u}]=[o.entrants[p!=null?p:-1],i.identity],d=m=>jt(i,o.code,m),$=m=>()=>c("set_presence",{entrant:p,presence:m}),f=n!=null&&n.presence?"in":"resting",l=o.played[o.played.length-1],b=!a&&o.status==="playing"&&l.final&&l.tables[0],h=n&&!n.final_place&&kt(o);return e`
    <p role="status">
      <strong>${_t(o,s)}</strong>
      ${h&&` ${t("event.your_place",{place:n.place,points:(g=n.points)!=null?g:0})}`}
    </p>
    ${o.tie&&e`<p class="quiet">${wt(o)}</p>`}
    ${b&&e`<a class="button primary" href=${D(b)} onClick=${T}>${t("event.watch_final")}</a>`}
    ${a&&e`<a class="button primary" href=${D(a)} onClick=${T}>${t("event.to_table")}</a>`}
    ${!n&&!b&&r("check_in")&&(u?e`<button class="primary" onClick=${()=>d("")}>
            <${ht} name=${t("event.check_in.as",{name:u.name})} />
          </button>`:e`<${Y}
              name=${it()}
              action=${t("event.check_in")}
              primary
              needed
              onName=${d}
            />
            <${At} client=${i} />`)}
    ${n&&!b&&r("set_presence")&&e`<div class="actions">
        <button class=${n.presence?"primary":""} onClick=${$(f)}>
          ${t(`event.be.${f}`)}
        </button>
        ${n.presence!=="left"&&e`<${P} label=${t("event.be.left")} question=${t("event.be.left.sure")} onConfirm=${$("left")} />`}
      </div>`}
  `}export{Qt as EventList,be as EventPage,ee as History,$e as HostPage,oe as Leaderboard,ne as PlayerPage};
