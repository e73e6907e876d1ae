import{E as S,I as L,aa as C,d as t,da as w,e as y,f as k,ia as N,la as R,ma as j,oa as z,u as e,xa as P,y as _}from"./page.js?{edition}";function Y({index:n,...p}){return t`<ol class="pairings">
    ${p.view.played[n].tables.map((s,u)=>p.view.pairings[s]&&t`<${B} key=${s} ...${{...p,code:s}} number=${u+1} />`)}
  </ol>`}function B({code:n,number:p,...s}){var O;let{view:u,role:m,may:c,act:d}=s,{entrants:a,over:f,places:r,points:i,corrected:g,spare:l,deleted:$,outfits:v}=u.pairings[n],[h,q]=k(!1),x=()=>q(!1),D=u.played.some(o=>o.final&&o.tables.includes(n))?e("event.final"):e("event.table",{number:p}),F=f?r?g?e("event.corrected"):$&&e("event.deleted"):e("event.void"):e("event.is.playing"),I=a.map((o,b)=>b);r&&I.sort((o,b)=>r[o]-r[b]);let A=f?"replay":m.table===n?"to_table":"watch";return t`
    <li class=${y({ours:a.includes((O=m.entrant)!=null?O:-1)})}>
      <h3>${D} ${F&&t`<small class=${f?"":"playing"}>${F}</small>`}</h3>
      <ul>
        ${I.map(o=>{var b;return t`<li>
              ${r&&t`<strong>${e(`place.${r[o]}`)}</strong>`}
              <${w} name=${C((b=v==null?void 0:v[o])!=null?b:{colour:o})} /><${P}
                name=${_(u.entrants[a[o]])}
              />
              ${l!=null&&l.includes(o)?t`<small>${e("event.spare")}</small>`:i&&t`<span class="gain">+${i[o]}</span>`}
            </li>`})}
      </ul>
      <div class="actions">
        ${!$&&t`<a class="button" href=${S(n)} onClick=${L}>${e(`event.${A}`)}</a>`}
        ${f?c("correct_result")&&t`<button onClick=${()=>q(!0)}>${e("event.correct")}</button>`:c("end_table")&&t`<${N}
                label=${e("event.end_table")}
                question=${e("event.end_table.sure")}
                onConfirm=${()=>d("end_table",{table:n})}
              />`}
      </div>
      ${h&&t`<${R} title=${D} onClose=${x}><${E} ...${{...s,code:n,close:x}} /><//>`}
    </li>
  `}function E({view:n,act:p,code:s,close:u}){let{entrants:m,places:c}=n.pairings[s],[d,a]=k(c!=null?c:m.map(()=>1)),f=m.map((r,i)=>[i+1,e(`place.${i+1}`)]);return t`
    <${j}
      class="stack"
      onSend=${()=>(u(),p("correct_result",{table:s,places:d}))}
    >
      ${m.map((r,i)=>t`<${z}
            legend=${_(n.entrants[r])}
            name=${`place ${i}`}
            options=${f}
            value=${d[i]}
            onPick=${g=>a(d.map((l,$)=>$===i?g:l))}
          />`)}
      <p class="quiet">${e("event.correct.about")}</p>
      <button class="primary">${e("event.correct.save")}</button>
    <//>
  `}function Z({view:n,role:p,may:s,act:u,shown:m=n.draft}){let[c,d]=k(null),a=c!==null&&n.draft.flat().includes(c)?c:null;function f(l){d(a===null?l:null),a!==null&&a!==l&&u("swap_seats",{one:a,other:l})}function r(l,$){var h;let v=t`<${w}
        name=${C((h=n.entrants[l].outfit)!=null?h:{colour:$})}
      /><${P} name=${_(n.entrants[l])} />`;return t`<li key=${$}>
      ${s("swap_seats")?t`<button aria-pressed=${a===l} onClick=${()=>f(l)}>${v}</button>`:v}
    </li>`}let i=n.played.length===n.rounds,g=a===null?e("event.swap"):e("event.swap.with",{name:_(n.entrants[a])});return t`
    ${s("swap_seats")&&t`<p class="quiet" role="status">${g}</p>`}
    <ol class="pairings draft">
      ${m.map(l=>{var $;return l.length>0&&t`<li class=${y({ours:l.includes(($=p.entrant)!=null?$:-1)})}>
            <h3>
              ${i?e("event.final"):e("event.table",{number:n.draft.indexOf(l)+1})}
            </h3>
            <ul>
              ${l.map(r)}
            </ul>
          </li>`})}
    </ol>
  `}export{Y as a,Z as b};
